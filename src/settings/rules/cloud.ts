import type { Family } from './index.ts'

const TERRAFORM = 'terraform|tofu|terragrunt|tf'
const DELETE = 'delete|destroy|remove|rm|terminate|purge'
/** Their commands name a resource and then the verb. */
const PLATFORMS =
  'gcloud|az|azd|doctl|hcloud|linode-cli|linode|vultr-cli|scw|civo|exo|oci|openstack|ibmcloud|yc|fly|flyctl|railway|render|koyeb|vercel|vc|wrangler|supabase|neon|neonctl|pscale|turso|atlas|upstash|fastly|databricks|modal|amplify|copilot|dokku'

export const CLOUD = {
  'storage-delete': {
    title: ['Deleting from cloud storage', '从云存储中删除', '從雲端儲存空間刪除'],
    reason: ['deletes from cloud storage', '会删除云存储中的内容', '會刪除雲端儲存空間中的內容'],
    advice: 'Show the user the result of a dry run, or copy it here first.',
    example: 'aws s3 rm s3://uploads --recursive',
    forms: [
      'aws s3 rm|rb',
      'aws s3 sync * s3://*|? --delete',
      'gsutil rm|rb',
      'gsutil rsync * gs://*|? -d !-n',
      'gcloud storage rsync * gs://*|? --delete-unmatched-destination-objects',
      's3cmd|s5cmd|ossutil|coscli del|rm|rb',
      's3cmd|s5cmd sync * s3://* --delete-removed|--delete !-n',
      'mc|mcli rm|rb',
      'mc|mcli mirror --remove',
      'azcopy remove|rm',
      'azcopy sync --delete-destination',
      'b2 rm|delete-*',
      'b2 bucket delete',
    ],
  },
  'cloud-delete': {
    title: ['Deleting a cloud resource', '删除云资源', '刪除雲端資源'],
    reason: ['deletes a resource in the cloud', '会删除云上的资源', '會刪除雲端上的資源'],
    advice: 'Describe the resource to the user first, or only stop it.',
    example: 'gcloud sql instances delete shop',
    forms: [
      'aws * delete|delete-*|batch-delete-*|admin-delete-*|terminate-*|purge-*|deregister-*|release-address|schedule-key-deletion|close-account',
      `${PLATFORMS} !config|extension|components|alias|context|cache|auth ... ${DELETE}|delete-*|destroy-*|*-delete`,
      'aws route53 change-resource-record-sets --change-batch=*"delete"*',
      'gcloud --clear-env-vars|--clear-secrets|--clear-volumes|--clear-database-flags|--clear-authorized-networks',
      'aliyun|tccli * delete*|terminate*|release*',
      'bq rm',
      'cbt deletetable|deleteinstance|deleteallrows|deletefamily',
      'heroku destroy|*:destroy|pg:reset|pg:backups:delete|pg:backups:restore|pg:copy|addons:remove',
      'netlify|ntl *:delete',
      'firebase *:delete|*:remove|*:destroy',
      'dokku *:destroy',
      'railway down',
      'eb terminate',
      'remove-az*|remove-s3*|remove-ec2*|remove-rds*',
    ],
  },
  'infrastructure-destroy': {
    title: ['Destroying infrastructure', '销毁基础设施', '銷毀基礎設施'],
    reason: ['destroys infrastructure, or its state', '会销毁基础设施或其状态记录', '會銷毀基礎設施或其狀態記錄'],
    advice: 'Show the user the plan.',
    example: 'terraform destroy',
    forms: [
      `${TERRAFORM} destroy`,
      `${TERRAFORM} apply --destroy`,
      `${TERRAFORM} state rm|push`,
      `${TERRAFORM} workspace delete`,
      'terragrunt run-all|run|stack ... destroy',
      'pulumi destroy|down|dn',
      'pulumi stack rm',
      'pulumi state delete',
      'cdk|aws-cdk|cdktf|cdklocal destroy',
      'serverless|sls|sst|kamal remove',
      'sam|chalice delete',
      'azd down',
      'zappa undeploy',
      'aws-nuke --no-dry-run',
      'cloud-nuke aws',
    ],
  },
  'unattended-apply': {
    title: ['Applying a plan unseen', '未经查看就应用变更计划', '未經檢視就套用變更計畫'],
    reason: [
      'applies a plan that nobody has seen, and that may replace or destroy resources',
      '会应用无人查看过的计划，其中可能替换或销毁资源',
      '會套用無人檢視過的計畫，其中可能取代或銷毀資源',
    ],
    advice: 'Save the plan, show it to the user, and then apply that plan.',
    example: 'terraform apply -auto-approve',
    forms: [
      `${TERRAFORM} apply --auto-approve`,
      'terragrunt run-all|run|stack ... apply --auto-approve|--non-interactive|--terragrunt-non-interactive',
      'pulumi up|update -y|--yes|-f|--skip-preview',
      'cdk|aws-cdk deploy --require-approval=never',
      'cdktf deploy|apply --auto-approve',
      'az deployment group create --mode=complete',
    ],
    confirmedForms: [`${TERRAFORM} apply`],
  },
} satisfies Family
